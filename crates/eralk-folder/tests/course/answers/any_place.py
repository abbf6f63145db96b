from steps import do_the_jobs

do_the_jobs()
