// What `serverless invoke local` calls: the bundled handlers, watched for how each batch comes out.
const { observer, core, ...handlers } = require('../../dist/handlers/all.cjs');
const { noteOutcome } = require('./exit-code.cjs');

const published = new Map();
const report = observer.published;
observer.published = (summary, ...rest) => {
  published.set(summary.batch, summary.status);
  report(summary, ...rest);
};

for (const [name, handler] of Object.entries(handlers)) {
  exports[name] = async (event, context) => {
    const reply = await handler(event, context);
    noteOutcome(reply, published);
    return reply;
  };
}
