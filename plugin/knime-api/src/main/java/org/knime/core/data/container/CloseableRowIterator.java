package org.knime.core.data.container;

import java.io.Closeable;
import org.knime.core.data.DataRow;

public abstract class CloseableRowIterator implements Closeable {
  public abstract boolean hasNext();

  public abstract DataRow next();

  @Override
  public abstract void close();
}
