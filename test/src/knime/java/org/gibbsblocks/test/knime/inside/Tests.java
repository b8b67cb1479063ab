package org.gibbsblocks.test.knime.inside;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs JUnit inside KNIME, and leaves a file for each test: its name, its status, and why. */
public final class Tests implements TestExecutionListener {
  private final List<String> reports = new ArrayList<>();
  private TestPlan plan;

  private Tests() {}

  /** Takes the folder for the reports, and then the tests, as Class or Class#method. */
  public static void main(String[] args) throws Exception {
    Thread.currentThread().setContextClassLoader(Tests.class.getClassLoader());
    Tests listener = new Tests();
    LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
    for (String name : Arrays.copyOfRange(args, 1, args.length)) {
      String qualified = Tests.class.getPackageName() + "." + name;
      request.selectors(
          name.contains("#")
              ? DiscoverySelectors.selectMethod(qualified)
              : DiscoverySelectors.selectClass(qualified));
    }
    request.configurationParameter("junit.jupiter.execution.timeout.default", "4m");
    LauncherFactory.create().execute(request.build(), listener);
    for (int index = 0; index < listener.reports.size(); index++) {
      Files.writeString(
          Path.of(args[0], String.format("%03d.txt", index)), listener.reports.get(index));
    }
  }

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    plan = started;
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (test.isTest() || result.getThrowable().isPresent()) {
      StringWriter cause = new StringWriter();
      result.getThrowable().ifPresent(thrown -> thrown.printStackTrace(new PrintWriter(cause)));
      String parent = plan.getParent(test).map(TestIdentifier::getDisplayName).orElse("");
      reports.add(parent + " " + test.getDisplayName() + "\n" + result.getStatus() + "\n" + cause);
    }
  }
}
