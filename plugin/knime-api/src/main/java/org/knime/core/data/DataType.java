package org.knime.core.data;

public final class DataType {
  public static native DataCell getMissingCell();

  public native boolean isASuperTypeOf(DataType type);

  @Override
  public native boolean equals(Object other);

  @Override
  public native int hashCode();
}
