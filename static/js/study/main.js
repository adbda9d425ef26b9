import { startCopying } from "./copy.js";
import { startStepping } from "./steps.js";

startCopying();
startStepping();
document.documentElement.classList.add("scripted");
