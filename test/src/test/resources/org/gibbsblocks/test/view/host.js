// Answers a view's requests in KNIME's place, and writes what it is sent into the page.
"use strict";
(() => {
  const renderingConfig = { type: document.currentScript.dataset.rendering, canBeUsedInReport: true, imageFormat: "PNG" };
  const record = (className, content) => document.body.append(Object.assign(document.createElement("div"), { className, ...content }));
  const methods = {
    getConfig: () => ({ nodeId: "root:1", renderingConfig, initialSelection: ["Web = w\t\tx\ttarget", "Web = other\t\tx\tsource"] }),
    updateDataPointSelection: ({ nodeId, mode, selection }) => record("sent", { textContent: `${nodeId} ${mode} ${JSON.stringify(selection)}` }),
    setReportingContent: (innerHTML) => record("report", { innerHTML }),
  };
  addEventListener("message", ({ data: { type, requestId, payload } }) => {
    if (type === "UIExtensionRequest") postMessage({ type: "UIExtensionResponse", requestId, payload: methods[payload.method](...payload.params) }, "*");
  });
})();
