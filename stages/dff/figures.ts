// Written by `npm run records`. Don't edit.

export default { par: 60, record: 15 };
