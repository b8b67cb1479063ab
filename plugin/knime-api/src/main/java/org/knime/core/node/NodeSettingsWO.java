package org.knime.core.node;

public interface NodeSettingsWO {
  void addString(String key, String value);

  void addStringArray(String key, String... values);

  void addLong(String key, long value);

  void addDouble(String key, double value);

  void addBoolean(String key, boolean value);
}
