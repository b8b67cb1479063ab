package org.knime.core.node;

public interface NodeSettingsRO {
  boolean containsKey(String key);

  String getString(String key) throws InvalidSettingsException;

  String[] getStringArray(String key) throws InvalidSettingsException;

  long getLong(String key) throws InvalidSettingsException;

  double getDouble(String key) throws InvalidSettingsException;

  boolean getBoolean(String key) throws InvalidSettingsException;

  boolean getBoolean(String key, boolean fallback);
}
