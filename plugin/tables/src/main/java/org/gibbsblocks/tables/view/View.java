package org.gibbsblocks.tables.view;

/**
 * A node's view as JSON: small enough to save with a workflow, and all that its page needs. Made by
 * {@code json.ViewBuilder}.
 */
public record View(String json) {
  /** One page that loads nothing else. */
  public String html() {
    return ViewPage.around(json);
  }
}
