package org.knime.core.node.property.hilite;

import java.util.EventObject;
import java.util.Set;
import org.knime.core.data.RowKey;

public class KeyEvent extends EventObject {
  private static final long serialVersionUID = 1;

  public KeyEvent(Object source, Set<RowKey> keys) {
    super(source);
  }
}
