import { loadMarkdown } from "../../ui/Markdown";
import { start } from "../start";
import { App } from "./App";

// It arrives while the login is being checked.
void loadMarkdown();
void start(async () => App);
