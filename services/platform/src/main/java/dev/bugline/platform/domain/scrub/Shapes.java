package dev.bugline.platform.domain.scrub;

import java.util.List;

/** The secrets that need no name beside them. */
final class Shapes {
    // A word also starts after an escaped line break, a percent escape or a terminal's colour code.
    static final String WORD_START = "(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]|%[0-9A-F]{2}|[\\[;]\\d{1,2}m))";

    private static final String NOT_IN_BASE64 = "(?<![+/])";
    private static final String ARGUMENT =
            "(?:'([^'\\n]{1,256}+)'|\\\\?\"([^\"\\\\\\n]{1,256}+)|([^-\\s'\"`\\\\][^\\s'\"`\\\\]{0,255}+))";
    private static final String COMMAND_END = "(?<![\\\\\\r])[\\r\\n]| \\| |&&";
    private static final String URL_START = ":(?://|\\\\/\\\\/)";

    static final List<Shape> ALL = List.of(
            prefixed("ghp_,gho_,ghu_,ghs_,ghr_,github_pat_", "\\w{20,}+"),
            prefixed("glpat-,glrt-,gldt-,glptt-,glcbt-,gloas-", "[\\w-]{20,}+(?:\\.\\w{2}\\.\\w++)?"),
            prefixed("xoxb-,xoxp-,xoxa-,xoxs-,xoxr-,xoxe-,xoxc-,xapp-", "\\d[\\w-]{9,}+"),
            prefixed("sk_live_,sk_test_,rk_live_,rk_test_,whsec_", "[A-Za-z0-9]{10,}+"),
            prefixed("sk-ant-,sk-proj-,GOCSPX-,dckr_pat_,sb_secret_,sq0atp-,sq0csp-,pypi-AgE,figd_", "[\\w-]{20,}+"),
            prefixed(
                    "sk-,tskey-,PMAK-,NRAK-,xkeysib-,glsa_,AGE-SECRET-KEY-",
                    "(?=[\\w-]{0,40}?[A-Za-z0-9]{20})[\\w-]++"),
            prefixed(
                    "npm_,hf_,gsk_,r8_,xai-,pplx-,sbp_,ntn_,lin_api_,rubygems_,pul-,dp.pt.,dp.st.",
                    "[A-Za-z0-9]{30,}+"),
            prefixed("dop_v1_,doo_v1_,dor_v1_,shpat_,shpss_,shpca_,shppa_,sqp_,squ_,sqa_,dapi", "[0-9a-f]{32,}+"),
            prefixed("sntrys_,sntryu_,glc_", "[A-Za-z0-9+/]{30}[\\w+/=]*+"),
            prefixed("ATATT,ATCTT,ATBB,AKCp", "[\\w=-]{24,}+"),
            prefixed("ya29.,hvs.,hvb.", "(?:c\\.)?[\\w-]{24,}+"),
            prefixed("AKIA,ASIA,ABIA,ACCA", "[A-Z0-9]{16}(?![A-Za-z0-9+])"),
            prefixed("AIza", "[\\w-]{30,}+"),
            prefixed("SG.", "[\\w-]{16,32}+\\.[\\w-]{30,}+"),
            new Shape("EAA", NOT_IN_BASE64 + WORD_START + "(EAA[A-Za-z0-9]{90,}+)(?![+/=])"),
            new Shape(":AA", "(?<=\\d{8}):(AA[\\w-]{30,}+)"),
            new Shape("eyJ", WORD_START + "(eyJ(?:(?![-_]eyJ)[\\w-]){8,}+\\.[\\w-]*+(?:\\.[\\w-]++){0,3}+)(?<!\\.)"),
            // A private key in PEM form, encoded once more, as in a kubeconfig.
            new Shape("LS0tLS1CRUdJTi", "((?=\\w{13,40}?(?:UFJJVkFURS|BSSVZBVEUg|QUklWQVRF))[\\w+/=]++)"),
            path("hooks.slack.com/", "(?:services|workflows|triggers)/"),
            path("discord.com/api/webhooks/,discordapp.com/api/webhooks/", ""),
            path("office.com/webhook", "(?:b2)?/"),
            path("hooks.zapier.com/hooks/,atlassian.com/pro/hooks/,atlassian.com/automation/webhooks/", ""),
            // The password may hold at signs and slashes, but a port followed by a path is none.
            new Shape(
                    "://,:\\/",
                    URL_START
                            + "(?:[^\\s:/?#\"<>\\[]{0,128}+:(?!\\d{1,5}[?,])([^\\s/@\"]{0,64}+@\\w{0,32}+/[^\\s/@\"]{1,64}+|[^\\s/\"<>`]{1,2048})"
                            + "|[^\\s:/?#@\"<>\\[]{1,128}+:(?!\\d*+[/\\\\?#,;)\\]]|[$%{]|(?i:port))([^\\s@\"<>`]{1,256}+))"
                            + "@(?=[\\w\\[$%{</])"),
            new Shape("://,:\\/", URL_START + "((?=[\\w-]{0,64}?\\d)[\\w-]{20,256}+)(?::|:x-oauth-basic|:REDACTED)?@"),
            // The one-time code of an OAuth callback or a reset link. A status, a language or an error's name stays.
            new Shape(
                    "code=",
                    "(?i:(?<=[?&#;]|(?:auth|authorization|reset|oob|verification|confirmation|device|access|invite|login)[_-]?)code)="
                            + "(?=[\\w.~%/+-]{0,64}?(?:\\d|[a-z][A-Z]{2}))(?=[\\w.~%/+-]{0,64}?[A-Za-z0-9]{10})"
                            + "([\\w.~%/+-]{15,}[\\w/+-]=*+)"),
            account("creds,credentials,credenciales", " / |[/:](?=\\w{0,40}?\\d[^\\s/.]{0,64}+\\.?(?!\\S))"),
            account("login", " / (?=[^\\s\\d]{1,40}+\\d)"),
            new Shape("@tcp(", "(?<=\\w:([^\\s:]{1,64}))@tcp\\("),
            new Shape("oracle:thin:", "oracle:thin:\\w{1,64}+/([^\\s@]{1,128}+)@"),
            new Shape(
                    "bearer",
                    WORD_START
                            + "(?i:bearer)(?: {1,4}|%20)((?=[\\w.~+/-]{0,40}?(?:\\d|[a-z][A-Z]{2}))[\\w.~+/-]{8,}+=*+)(?<!\\.)"),
            new Shape("identified ", "(?i)identified (?:with \\w{1,40}+ )?by '([^'\\n]{1,256}+)'"),
            command(
                    "curl",
                    "(?:-[a-zA-Z]{0,4}u|-U|--user|--proxy-user)[ =]?(?:'[^':\\n]{0,128}+:([^'\\n]{1,256}+)|\\\\?\"[^\":\\n]{0,128}+:([^\"\\\\\\n]{1,256}+)|[^\\s:]{0,128}+:([^\\s'\"`\\\\]{1,256}+))"),
            command("curl", "(?:-[a-zA-Z]{0,4}u|--user)[ =]?['\"]?([\\w-]{16,256}+):['\"]?(?!\\S)"),
            command("curl", "-b (?=[^\\s=]{1,64}=)" + ARGUMENT),
            command("mysql,mysqldump,mysqladmin,mariadb", "-p(?!\\d++:\\d|ort\\b|assword\\b)" + ARGUMENT),
            command("sshpass,docker login,podman login,az login,mongo,mongosh", "-p (?!\\d++:\\d)" + ARGUMENT),
            command("sqlcmd", "-P ?" + ARGUMENT),
            command("redis-cli", "-a " + ARGUMENT));

    private Shapes() {}

    private static Shape prefixed(String prefixes, String rest) {
        return new Shape(prefixes, WORD_START + "(" + anyOf(prefixes) + rest + ")");
    }

    private static Shape path(String addresses, String more) {
        return new Shape(addresses, anyOf(addresses) + more + "([\\w/@-]{12,}+)");
    }

    /** A user's name and then the password, as in "creds: admin / word". */
    private static Shape account(String labels, String separator) {
        return new Shape(
                labels,
                WORD_START + "(?i:" + anyOf(labels) + ")\\*{0,2}(?: ?[:=]| are)\\*{0,2} {0,4}+"
                        + "`?[\\w.@+-]{1,64}+`?(?:" + separator + ")`?(?!(?i:pass|password|pwd)(?![^\\s.,]))"
                        + "([^\\s\"'`\\\\]{2,255}[^\\s\"'`\\\\.,;)])");
    }

    private static Shape command(String programs, String option) {
        String arguments = "(?:(?!" + COMMAND_END + "|\\b" + anyOf(programs) + " )[\\s\\S]){0,600}?\\s";
        return new Shape(programs, WORD_START + anyOf(programs) + "(?= |\\.exe)" + arguments + option);
    }

    private static String anyOf(String commaSeparated) {
        return "(?:" + commaSeparated.replace(".", "\\.").replace(',', '|') + ")";
    }
}
