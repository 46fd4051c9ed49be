// Written by `npm run records`. Don't edit.

export default { par: 12, record: 12 };
