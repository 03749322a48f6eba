package dev.bugline.simulator;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;

/** All the state of one Jira site. */
final class Site {
    final Edition edition;
    final URI url;
    final SiteClock clock = new SiteClock();
    final Account account = new Account(clock);
    final Catalogue catalogue = new Catalogue();
    final Faults faults = new Faults();
    final Limits limits = new Limits();
    final Calls calls = new Calls();
    final Contract contract = new Contract();
    final SearchIndex index = new SearchIndex(clock, faults);
    final IssueStore issues = new IssueStore(clock, faults, index);
    final Users users;
    private final Map<String, Project> projects = new ConcurrentSkipListMap<>(String.CASE_INSENSITIVE_ORDER);

    Site(Edition edition, URI url) {
        this.edition = edition;
        this.url = url;
        this.users = new Users(edition, account);
    }

    boolean isCloud() {
        return edition == Edition.CLOUD;
    }

    synchronized Project addProject(String key) {
        return projects.computeIfAbsent(key, unused -> new Project(10_000 + projects.size(), key, catalogue));
    }

    Project projectOf(Issue issue) {
        return requireNonNull(projects.get(issue.project()));
    }

    List<Project> visibleProjects(Request request) {
        return projects.values().stream()
                .filter(project -> request.may(Permission.BROWSE_PROJECTS, project))
                .toList();
    }

    Optional<Project> findProject(Request request, String idOrKey) {
        return visibleProjects(request).stream()
                .filter(project ->
                        project.key().equalsIgnoreCase(idOrKey) || project.id().equals(idOrKey))
                .findFirst();
    }

    boolean isVisible(Request request, Issue issue) {
        return request.may(Permission.BROWSE_PROJECTS, projectOf(issue)) && !issue.isHidden();
    }

    Optional<Issue> findIssue(Request request, String idOrKey) {
        return issues.find(idOrKey).filter(issue -> isVisible(request, issue));
    }

    /** As {@link #findIssue}, for the direct reads that can be made to lag. */
    Optional<Issue> readIssue(Request request, String idOrKey) {
        return findIssue(request, idOrKey)
                .filter(issue -> !issue.created.plus(faults.readLag).isAfter(clock.instant()));
    }

    Issue issue(Request request, String idOrKey) {
        return findIssue(request, idOrKey).orElseThrow(Refusal::noSuchIssue);
    }

    /** The issue in the request's path, refused with {@code status} if the caller lacks the permission. */
    Issue issueToChange(Request request, Permission permission, int status) {
        Issue issue = issue(request, request.argument(0));
        if (!request.may(permission, projectOf(issue))) {
            throw Refusal.of(status, "You do not have the permission " + permission + " in this project.");
        }
        return issue;
    }

    String self(Request request, String path) {
        return url + "/rest/api/" + request.version() + "/" + path;
    }
}
