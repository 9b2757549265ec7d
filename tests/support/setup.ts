import fc from 'fast-check';
import { useDummyAccount } from '../../scripts/services.js';

useDummyAccount();
delete process.env.NO_COLOR;
delete process.env.FORCE_COLOR;

fc.configureGlobal({ seed: 16954 });
