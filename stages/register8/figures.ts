// Written by `npm run records`. Don't edit.

export default { par: 1440, record: 154 };
