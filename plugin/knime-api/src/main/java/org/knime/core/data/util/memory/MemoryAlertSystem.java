package org.knime.core.data.util.memory;

public final class MemoryAlertSystem {
  public static native MemoryAlertSystem getInstance();

  public static native MemoryAlertSystem getInstanceUncollected();

  public native void sendMemoryAlert();
}
