package org.knime.core.node.property.hilite;

import java.util.Set;
import org.knime.core.data.RowKey;

public class HiLiteHandler {
  public native void addHiLiteListener(HiLiteListener listener);

  public native void removeHiLiteListener(HiLiteListener listener);

  public native Set<RowKey> getHiLitKeys();

  public native void fireReplaceHiLiteEvent(KeyEvent event);

  public native void fireClearHiLiteEvent();
}
