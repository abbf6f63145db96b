import { initSync } from "./built/engine";
import { calls } from "./calls";
import { serve } from "./serve";

serve(initSync, calls);
