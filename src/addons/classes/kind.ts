// An assignment, as one kind of batch. Its code is loaded only when a batch is one.
import type { BatchKind } from '../../core/bucket/kind.js';
import { ASSIGNMENT_KEYS, CLASS_LISTING } from './listing.js';

export const assignment: BatchKind = {
  name: 'assignment',
  claims: ASSIGNMENT_KEYS,
  listing: CLASS_LISTING,
  steps: async () => (await import('./bucket/run.js')).assignmentSteps,
  client: async () => (await import('./cli/assignment-client.js')).assignmentClient,
  advise: async (...about) => (await import('./cli/advice.js')).advise(...about),
};
