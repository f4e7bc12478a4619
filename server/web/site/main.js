// Each module listens to the link for what it shows.

import "./character.js";
import "./fight.js";
import "./input.js";
import "./replay.js";
import "./room.js";
import { connect } from "./link.js";

connect();
