// Talks to KNIME around the page, by the messages of its ui-extension-service. Elsewhere nothing answers.
"use strict";

const knime = (() => {
  const answers = new Map();
  const selectionListeners = [];
  let requests = 0;

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data?.type === "UIExtensionResponse") {
      answers.get(data.requestId)?.(data.payload);
      answers.delete(data.requestId);
    } else if (data?.type === "UIExtensionPushEvent" && data.payload.eventType === "SelectionEvent") {
      selectionListeners.forEach((listen) => listen(data.payload.payload));
    }
  });

  const ask = (method, ...params) =>
    new Promise((answer) => {
      const requestId = `view ${requests++}`;
      answers.set(requestId, answer);
      parent.postMessage({ type: "UIExtensionRequest", requestId, payload: { method, params } }, "*");
    });
  const config = ask("getConfig");

  return {
    async sendSelection(mode, selection) {
      const { projectId, workflowId, nodeId } = await config;
      ask("updateDataPointSelection", { projectId, workflowId, nodeId, mode, selection });
    },

    /** Tells of the selection that KNIME has, and then of each change. */
    async onSelection(apply) {
      const { nodeId, initialSelection } = await config;
      apply("ADD", initialSelection ?? []);
      selectionListeners.push((event) => event.nodeId === nodeId && event.mode && apply(event.mode, event.selection ?? []));
    },

    /** A report cannot look into a frame, so it waits until it is handed the content as HTML. */
    async onReport(content) {
      const { renderingConfig } = await config;
      if (renderingConfig?.type === "REPORT") ask("setReportingContent", await content(renderingConfig.imageFormat));
    },
  };
})();
