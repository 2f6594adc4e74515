export const schema = { type: "object", properties: { type: { type: "string" } } };
export const text = (text) => ({ type: "text", text });
export const call = (id, rest = {}) => ({ type: "call", id, name: "t", arguments: '{"a":1}', ...rest });
export const media = { type: "media", mediaType: "image/png", bytes: 3 };
