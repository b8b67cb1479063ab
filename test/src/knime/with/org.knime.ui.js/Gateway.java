package org.gibbsblocks.test.knime.inside;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URL;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.knime.core.node.extension.NodeSpecCollectionProvider;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.port.PortViewManager;
import org.knime.core.webui.node.view.NodeViewManager;
import org.knime.core.webui.page.Resource;
import org.knime.gateway.api.webui.entity.AppStateEnt.CanvasRendererEnum;
import org.knime.gateway.impl.project.Project;
import org.knime.gateway.impl.project.ProjectManager;
import org.knime.gateway.impl.webui.AppStateUpdater;
import org.knime.gateway.impl.webui.PreferencesProvider;
import org.knime.gateway.impl.webui.WorkflowMiddleware;
import org.knime.gateway.impl.webui.jsonrpc.DefaultJsonRpcRequestHandler;
import org.knime.gateway.impl.webui.repo.NodeRepository;
import org.knime.gateway.impl.webui.service.ServiceDependencies;
import org.knime.gateway.impl.webui.service.events.SelectionEventBus;
import org.knime.gateway.impl.webui.spaces.SpaceProvidersManager;
import org.knime.gateway.impl.webui.spaces.local.LocalSpace;
import org.knime.gateway.impl.webui.spaces.local.LocalSpaceProvider;
import org.knime.gateway.json.util.ObjectMapperUtil;

/**
 * Serves the installed KNIME's modern interface to a browser on this machine. KNIME's services can
 * be set up only once in a session.
 */
final class Gateway implements AutoCloseable {
  /** The JDK has no WebSocket server, so the page's socket becomes requests and an event stream. */
  private static final String BRIDGE =
      """
      <script>
      window.WebSocket = class extends EventTarget {
        constructor() {
          super();
          const events = new EventSource("/events");
          events.onopen = () => this.dispatchEvent(new Event("open"));
          events.onmessage = event => this.receive(event.data);
        }
        receive(data) {
          this.dispatchEvent(new MessageEvent("message", {data}));
        }
        async send(body) {
          if (body) this.receive(await (await fetch("/call", {method: "POST", body})).text());
        }
      };
      addEventListener("message", event => {
        if (event.data.type === "KNIME_UI__AWAITING_CONNECTION_INFO") {
          const payload = {url: "bridge", restApiBaseUrl: location.origin, userIdleTimeout: 1e9};
          postMessage({type: "KNIME_UI__CONNECTION_INFO", payload});
        }
      });
      </script>
      """;

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  private record Preferences(
      Predicate<String> activeNodeCollection,
      boolean hasNodeRecommendationsEnabled,
      boolean isScrollToZoomEnabled,
      boolean confirmNodeConfigChanges,
      boolean useEmbeddedDialogs,
      CanvasRendererEnum canvasRenderer)
      implements PreferencesProvider {}

  private final ProjectManager projects = ProjectManager.getInstance();
  private final List<OutputStream> listeners = new CopyOnWriteArrayList<>();
  private final DefaultJsonRpcRequestHandler calls;
  private final HttpServer server;

  /** Port 0 takes a free one. */
  Gateway(int port) throws IOException {
    LocalSpace space = new LocalSpace(Files.createTempDirectory("space"));
    SpaceProvidersManager spaces =
        new SpaceProvidersManager(error -> {}, new LocalSpaceProvider(space), List.of());
    spaces.update();
    SelectionEventBus selections = new SelectionEventBus();
    selections.addSelectionEventListener(event -> announce("SelectionEvent", event));
    ServiceDependencies.setDefaultServiceDependencies(
        projects,
        new WorkflowMiddleware(projects, spaces),
        new AppStateUpdater(),
        this::announce,
        spaces,
        null,
        new NodeRepository(),
        new Preferences(null, false, false, true, true, CanvasRendererEnum.SVG),
        null,
        null,
        null,
        null,
        () -> NodeSpecCollectionProvider.getInstance().getCategoryExtensions(),
        selections);
    calls = new DefaultJsonRpcRequestHandler();

    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.setExecutor(Executors.newCachedThreadPool());
    server.createContext("/", this::sendFile);
    server.createContext(
        "/call", call -> send(call, calls.handle(call.getRequestBody().readAllBytes())));
    server.createContext(
        "/events",
        stream -> {
          stream.getResponseHeaders().set("Content-Type", "text/event-stream");
          stream.sendResponseHeaders(200, 0);
          listeners.add(stream.getResponseBody());
          stream.getResponseBody().flush();
        });
    server.start();
  }

  /** Makes it the workflow on screen, and gives the address of the page. */
  String show(Flow flow) {
    Project project = Project.builder().setWfm(flow.manager()).build();
    projects.addProject(project);
    projects.setProjectActive(project.getID());
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/index.html";
  }

  private synchronized void announce(String type, Object payload) {
    var mapper = ObjectMapperUtil.getInstance().getObjectMapper();
    var event = mapper.createObjectNode().put("eventType", type).putPOJO("payload", payload);
    for (OutputStream listener : listeners) {
      try {
        listener.write(("data: " + mapper.writeValueAsString(event) + "\n\n").getBytes(UTF_8));
        listener.flush();
      } catch (IOException pageClosed) {
        listeners.remove(listener);
      }
    }
  }

  private void sendFile(HttpExchange request) throws IOException {
    String path = request.getRequestURI().getPath().replaceFirst("^.*/web-resources/|^/", "");
    try (InputStream file = path.startsWith("uiext") ? ofNode(path) : ofInterface(path)) {
      if (file == null) {
        request.sendResponseHeaders(404, -1);
        request.close();
        return;
      }
      byte[] content = file.readAllBytes();
      if (path.equals("index.html")) {
        content = new String(content, UTF_8).replace("<head>", "<head>" + BRIDGE).getBytes(UTF_8);
      }
      String type = TYPES.getOrDefault(path.replaceFirst(".*\\.", ""), "application/octet-stream");
      request.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
      send(request, content);
    }
  }

  private static InputStream ofNode(String path) throws IOException {
    Optional<Resource> found =
        Stream.of(
                NodeViewManager.getInstance().getPageResourceManager(),
                NodeDialogManager.getInstance().getPageResourceManager(),
                PortViewManager.getInstance().getPageResourceManager())
            .flatMap(pages -> pages.getPageResource(path).stream())
            .findFirst();
    return found.isPresent() ? found.get().getInputStream() : null;
  }

  private static InputStream ofInterface(String path) throws IOException {
    String inner = path.replace("org/knime/core/ui/pagebuilder/", "");
    String bundle = inner.equals(path) ? "org.knime.ui.js" : "org.knime.js.pagebuilder";
    URL entry = Platform.getBundle(bundle).getEntry("dist/" + inner);
    return entry == null ? null : entry.openStream();
  }

  private static void send(HttpExchange request, byte[] content) throws IOException {
    request.sendResponseHeaders(200, content.length);
    request.getResponseBody().write(content);
    request.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
