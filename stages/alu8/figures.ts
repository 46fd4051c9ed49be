// Written by `npm run records`. Don't edit.

export default { par: 4840, record: 910 };
