import type { Platform } from './platform.js';

export const githubClassroom: Platform = {
  name: 'GitHub Classroom',
  pattern: /^(?<title>[^/]+)-submissions[^/]*\/\k<title>-(?<id>[^/]+)\/(?<file>.*)$/s,
};
