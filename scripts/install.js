import { installPackages } from "./checkout.js";

installPackages();
