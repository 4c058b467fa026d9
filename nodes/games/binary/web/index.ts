import { LOOKS } from '../../../web/screen-looks.js';
import { BINARY_LOOK } from './look.js';

LOOKS.set('binary', BINARY_LOOK);
