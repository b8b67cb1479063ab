package org.knime.core.node.streamable;

public final class OutputPortRole {
  public static final OutputPortRole DISTRIBUTED = null;
}
