import { start } from "../start";
import { App } from "./App";

void start(async () => App);
