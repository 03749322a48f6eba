package dev.bugline.simulator;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * A Jira site on loopback. It starts with one project, {@value #PROJECT}, and no faults; everything can be changed
 * from any thread while it runs.
 */
public final class JiraSimulator implements AutoCloseable {
    public static final String PROJECT = "BUG";

    private final ExecutorService threads = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("jira-simulator-%d")
            .build());
    private final Listener siteListener;
    private final Listener gatewayListener;
    private final Site site;

    private JiraSimulator(Edition edition, int port) {
        siteListener = new Listener(port, threads);
        gatewayListener = new Listener(0, threads);
        site = new Site(edition, siteListener.url());
        site.addProject(PROJECT);
        Dispatcher dispatcher = new Dispatcher(site, threads);
        siteListener.serve(exchange -> dispatcher.handle(exchange, false));
        gatewayListener.serve(exchange -> dispatcher.handle(exchange, true));
    }

    public static JiraSimulator cloud() {
        return start(Edition.CLOUD, 0);
    }

    public static JiraSimulator dataCenter() {
        return start(Edition.DATA_CENTER, 0);
    }

    /** Starts on the given port, or on a free one for 0. */
    public static JiraSimulator start(Edition edition, int port) {
        return new JiraSimulator(edition, port);
    }

    public Edition edition() {
        return site.edition;
    }

    /** The site's address, without a trailing slash. */
    public URI url() {
        return site.url;
    }

    /** Stands for api.atlassian.com: Cloud's API is under {@code /ex/jira/{cloudId}}. */
    public URI gatewayUrl() {
        return gatewayListener.url();
    }

    /** Where OAuth client credentials are exchanged for a bearer token. */
    public URI tokenUrl() {
        return site.isCloud() ? gatewayUrl().resolve("/oauth/token") : url().resolve("/rest/oauth2/latest/token");
    }

    /** The {@code BUGLINE_JIRA_*} variables that point Bugline at this site and its first project. */
    public Map<String, String> environment() {
        Map<String, String> variables = new LinkedHashMap<>();
        variables.put("BUGLINE_JIRA_URL", url().toString());
        if (site.isCloud()) {
            variables.put("BUGLINE_JIRA_USER", account().user());
        }
        variables.put("BUGLINE_JIRA_TOKEN", account().token());
        variables.put("BUGLINE_JIRA_PROJECT", PROJECT);
        return variables;
    }

    public Account account() {
        return site.account;
    }

    public Project project() {
        return project(PROJECT);
    }

    /** The project with this key, which is added if it is new. */
    public Project project(String key) {
        return site.addProject(key);
    }

    public Limits limits() {
        return site.limits;
    }

    public Faults faults() {
        return site.faults;
    }

    public Person person() {
        return new Person(site);
    }

    public Calls calls() {
        return site.calls;
    }

    public Contract contract() {
        return site.contract;
    }

    /** Every issue as it is now, oldest first, whatever search shows. */
    public List<Issue> issues() {
        return site.issues.all();
    }

    public int issueCount() {
        return site.issues.count();
    }

    /** The issue with this id, key or former key; fails if there is none. */
    public Issue issue(String idOrKey) {
        return site.issues.get(idOrKey);
    }

    /** The site's time, which {@link #advanceClock} moves ahead of the machine's. */
    public Instant now() {
        return site.clock.instant();
    }

    /** Ages timestamps, search lag, OAuth tokens and page tokens. Rate limits and delays follow real time. */
    public void advanceClock(Duration amount) {
        site.clock.advance(amount);
    }

    /** Cuts open connections and refuses new ones, keeping all state. */
    public void goDown() {
        siteListener.stop();
        gatewayListener.stop();
    }

    /** Listens again on the same ports. */
    public void comeBack() {
        siteListener.resume();
        gatewayListener.resume();
    }

    @Override
    public void close() {
        goDown();
        threads.shutdownNow();
    }
}
