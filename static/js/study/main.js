import { startCopying } from "./copy.js";
import { startReturning } from "./returning.js";
import { startStepping } from "./steps.js";
import { startWaiting } from "./waiting.js";
import { reportZone } from "./zone.js";

reportZone();
startCopying();
startReturning();
startStepping();
startWaiting();
document.documentElement.classList.add("scripted");
