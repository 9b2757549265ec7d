import { devNull } from 'node:os';
import fc from 'fast-check';

// No test can reach a real account: the keys are dummies, and until a test starts a server, the endpoint is none.
for (const name of Object.keys(process.env)) {
  if (/^(AWS_|BUCKET$|WORK_QUEUE_URL$|STRICT$|NO_COLOR$|FORCE_COLOR$)/.test(name)) delete process.env[name];
}
Object.assign(process.env, {
  AWS_ACCESS_KEY_ID: 'testing',
  AWS_SECRET_ACCESS_KEY: 'testing-secret',
  AWS_REGION: 'us-east-1',
  AWS_ENDPOINT_URL: 'http://127.0.0.1:0',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  POWERTOOLS_LOG_LEVEL: 'SILENT',
  POWERTOOLS_METRICS_DISABLED: 'true',
});

fc.configureGlobal({ seed: 16954 });
