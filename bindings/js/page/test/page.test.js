// One process, so that all the scenes share a build and a browser.

import "./basics.js";
import "./keeping.js";
import "./pasting.js";
import "./showing.js";
