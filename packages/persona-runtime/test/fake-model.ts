/** A model that gives these replies in turn, and then the last again. An error is thrown, and a function is called. */
export function fakeModel(...script) {
  const requests = [];
  return {
    name: "fake/model",
    requests,
    async ask(request) {
      const reply = script[Math.min(requests.length, script.length - 1)];
      requests.push(request);
      if (reply instanceof Error) throw reply;
      return typeof reply === "function" ? reply(request) : reply;
    },
  };
}

export const bytesOf = ({ system, prompt }) => Buffer.byteLength(system + prompt);
