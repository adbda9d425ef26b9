import { startCopying } from "./copy.js";
import { startReturning } from "./returning.js";
import { startStepping } from "./steps.js";
import { reportZone } from "./zone.js";

reportZone();
startCopying();
startReturning();
startStepping();
document.documentElement.classList.add("scripted");
