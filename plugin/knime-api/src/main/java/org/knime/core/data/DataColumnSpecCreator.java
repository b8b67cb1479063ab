package org.knime.core.data;

public final class DataColumnSpecCreator {
  public DataColumnSpecCreator(String name, DataType type) {}

  public DataColumnSpecCreator(DataColumnSpec original) {}

  public native void setName(String name);

  public native DataColumnSpec createSpec();
}
