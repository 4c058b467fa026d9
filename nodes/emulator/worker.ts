import { paceForEver } from './loop.js';
import { Pacer } from './pacer.js';

paceForEver(Pacer);
