import { start } from "./game.js";

// Safari gained this in 15. An older browser plays with the plain forms.
if (CSS.supports("aspect-ratio: 1")) start();
