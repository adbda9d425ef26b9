import { startForgetting } from "../forgetting.js";
import { startCopying } from "./copy.js";
import { startSharingFiles } from "./files.js";
import { startReturning } from "./returning.js";
import { startStepping } from "./steps.js";
import { startWaiting } from "./waiting.js";
import { reportZone } from "./zone.js";

reportZone();
startCopying();
startSharingFiles();
startForgetting();
startStepping();
startWaiting();
document.documentElement.classList.add("scripted");
startReturning(); // It comes last, as it throws where storage is blocked.
