import { mount } from "svelte";
import App from "./app/App.svelte";
import { sendAllUnsent } from "./table/unsentMoves";
import { ignoreSecondTaps } from "./ui/doubleTap";
import "./ui/fonts.css";
import "./ui/theme.css";

ignoreSecondTaps();
sendAllUnsent();
mount(App, { target: document.body });
