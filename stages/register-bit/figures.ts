// Written by `npm run records`. Don't edit.

export default { par: 108, record: 15 };
