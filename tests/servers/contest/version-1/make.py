"""Makes folders.zip with a build that writes version 1 of the database, such as commit 24c884c.

usage: python3 make.py ERALK

camp/      a contest as a stopped server left it, with all that happened still in its log
backup/    a backup of it from halfway
used/      another contest, with a solve, whose log was moved into its database
new/       another contest, which was never served
facts.json each contest's tokens, and what camp's server answered last
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from urllib.request import Request, urlopen

SETTINGS = """
[[problem]]
id = "walk"
class = "spiral"
parameters = { n = 1 }
points = 10
dance_points = 5

[[problem]]
id = "sort"
class = "sortp"
parameters = { n = 8 }
points = 40
valid_seconds = 300
"""
WALK = "TURN_LEFT MOVE_TO_END " * 4

eralk = os.path.abspath(sys.argv[1])
archive = Path(__file__).resolve().with_name("folders.zip")
scratch = tempfile.TemporaryDirectory()
os.chdir(scratch.name)


def run(line):
    return subprocess.check_output([eralk, "contest", *line.split()], text=True)


def init(name):
    os.mkdir(name)
    Path(name, "contest.toml").write_text(SETTINGS)
    made = json.loads(run(f"init {name} --json --teams alpha,bravo"))
    return {"organiser": made["organiser"], **made["teams"]}


class Server:
    def __init__(self, name, tokens):
        command = [eralk, "contest", "serve", name, "--port", "0"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.tokens = tokens

    def call(self, who, line, body=""):
        method, path = line.split()
        headers = {
            "Authorization": f"Bearer {self.tokens[who]}",
            "Content-Type": "application/json",
        }
        request = Request(f"{self.address}api/{path}", body.encode(), headers, method=method)
        return urlopen(request).read().decode()

    def solve(self, team):
        self.call(team, "POST problems/walk/input")
        self.call(team, "POST problems/walk/submissions", WALK)

    def stop(self):
        self.process.terminate()
        self.process.wait()


tokens = {name: init(name) for name in ["camp", "used", "new"]}

camp = Server("camp", tokens["camp"])
camp.solve("bravo")
run("backup camp backup")
camp.solve("alpha")
camp.call("alpha", "POST problems/sort/input")
camp.call("alpha", "POST problems/sort/submissions", "nop")
song = json.loads(camp.call("alpha", "GET songs"))["songs"][0]["id"]
for misses in [0, 20]:
    order = {"program": "walk", "song": song, "charts": [0]}
    dance = json.loads(camp.call("alpha", "POST dances", json.dumps(order)))
    notes = sum(2 if arrow["tail"] else 1 for arrow in dance["arrows"][0])
    hits = [[note >= misses for note in range(notes)]]
    camp.call("alpha", f"POST dances/{dance['id']}/finish", json.dumps(hits))
camp.call("organiser", "PUT dances/1/counts", "true")
camp.call("organiser", "POST stations")
asked = "scoreboard teams stations submissions dances inputs/1 inputs/3 submissions/1/program"
replies = {path: camp.call("organiser", f"GET {path}") for path in asked.split()}
replay = json.loads(camp.call("organiser", "GET dances/2/replay"))["program"]
camp.stop()

used = Server("used", tokens["used"])
used.solve("alpha")
used.stop()
tokens["used"]["organiser"] = run("token used").strip()

Path("facts.json").write_text(json.dumps({"tokens": tokens, "replies": replies, "replay": replay}))
with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
    for path in sorted(Path().rglob("*")):
        if path.is_file():
            zipped.write(path)
