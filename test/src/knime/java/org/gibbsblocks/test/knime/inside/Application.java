package org.gibbsblocks.test.knime.inside;

import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** Calls the main method of the class that the first argument names, with the other arguments. */
public final class Application implements IApplication {
  /** The checkout. */
  static final Path ROOT = Path.of(System.getProperty("gibbsblocks.root"));

  @Override
  public Object start(IApplicationContext context) throws Exception {
    String[] args = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    Object rest = Arrays.copyOfRange(args, 1, args.length);
    Class.forName(args[0]).getMethod("main", String[].class).invoke(null, rest);
    return EXIT_OK;
  }

  @Override
  public void stop() {}
}
