package org.knime.core.webui.node.dialog.defaultdialog.internal.widget;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface WidgetInternal {
  boolean hideControlHeader();
}
