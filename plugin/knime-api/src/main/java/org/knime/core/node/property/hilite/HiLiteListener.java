package org.knime.core.node.property.hilite;

public interface HiLiteListener {
  void hiLite(KeyEvent event);

  void unHiLite(KeyEvent event);

  void unHiLiteAll(KeyEvent event);

  void replaceHiLite(KeyEvent event);
}
