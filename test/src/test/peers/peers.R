# The installed R packages' side of the benchmarks: Rscript peers.R WORK ARGUMENTS.
# The last line printed is the seconds that the package's own call took, and its answer.
arguments <- commandArgs(trailingOnly = TRUE)
set.seed(1)

timed <- function(package, call, answer) {
  suppressMessages(library(package, character.only = TRUE))
  seconds <- system.time(result <- call())[["elapsed"]]
  cat(sprintf("\n%.4f %.17g\n", seconds, answer(result)))
}

like_pairs <- function(z) mean(c(z[-1, ] == z[-nrow(z), ], z[, -1] == z[, -ncol(z)]))

giraf <- function(name, answer, ...) {
  x <- as.numeric(c(...))
  potentials <- x[-(1:3)]
  timed("GiRaF", function() get(name)(x[1], x[2], x[3], length(potentials), pot = potentials), answer)
}

chain <- function(name, ...) {
  x <- as.numeric(c(...))
  mask <- matrix(1, x[1], x[1])
  neighbours <- bayesImageS::getNeighbors(mask, c(2, 2, 0, 0))
  blocks <- bayesImageS::getBlocks(mask, 2)
  timed(
    "bayesImageS",
    function() get(name)(x[2], 2, neighbours, blocks, niter = x[3]),
    function(run) run$sum[x[3]] / (2 * x[1] * (x[1] - 1))
  )
}

# Four classes on a square image. The priors are centred on the truth, which favours the peer, and half the run is burn-in.
segment <- function(algorithm, iterations) {
  y <- scan("image.txt", quiet = TRUE)
  n <- as.numeric(iterations)
  mask <- matrix(1, sqrt(length(y)), sqrt(length(y)))
  neighbours <- bayesImageS::getNeighbors(mask, c(2, 2, 0, 0))
  blocks <- bayesImageS::getBlocks(mask, 2)
  priors <- list(k = 4, mu = 0:3, mu.sd = rep(0.25, 4), sigma = rep(0.5, 4), sigma.nu = rep(5, 4), beta = c(0, 2))
  steps <- list(algorithm = algorithm, bandwidth = 0.02, init = 0.9, auxiliary = 10, aux_swap = TRUE)
  suppressMessages(library(bayesImageS))
  seconds <- system.time(run <- mcmcPotts(y, neighbours, blocks, priors, steps, n, n / 2))[["user.self"]]
  writeLines(as.character(max.col(run$alloc, "first")), "labels.txt")
  cat(sprintf("\n%.4f %.17g\n", seconds, mean(run$beta[-seq_len(n / 2)])))
}

# The coupling by logistic regression on the sum of the neighbours, from reading the file on.
regression <- function(file) {
  fit <- function() {
    sites <- read.csv(file)
    rows <- max(sites$Row) + 2
    at <- sites$Row + 1 + sites$Column * rows
    map <- numeric(rows * (max(sites$Column) + 2))
    map[at] <- sites$Value
    around <- map[at - 1] + map[at + 1] + map[at - rows] + map[at + rows]
    glm(sites$Value > 0 ~ around, family = binomial)
  }
  timed("stats", fit, function(model) coef(model)[[2]] / 2)
}

items <- function(count) {
  item <- seq_len(as.numeric(count))
  couplings <- 0.1 * sin(outer(item, item))
  diag(couplings) <- 0
  timed(
    "IsingSampler",
    function() IsingStateProb(rep(1L, length(item)), couplings, 0.3 * cos(item), 1, c(-1L, 1L)),
    log
  )
}

network <- function(file) {
  answers <- na.omit(read.csv(file)) - 1
  timed(
    "IsingFit",
    function() IsingFit(answers, plot = FALSE, progressbar = FALSE),
    function(fit) sum(fit$weiadj != 0) / 2
  )
}

# ICL as SBM VEM defines it, for a partition of an undirected binary network.
icl <- function(adjacency, labels) {
  member <- outer(labels, unique(labels), "==") * 1
  sizes <- colSums(member)
  n <- length(labels)
  q <- length(sizes)
  edges <- t(member) %*% adjacency %*% member
  pairs <- outer(sizes, sizes) - diag(sizes, q)
  part <- function(count) sum(ifelse(count > 0, count * log(count / pairs), 0)) / 2
  part(edges) + part(pairs - edges) + sum(sizes * log(sizes / n)) -
    q * (q + 1) / 4 * log(choose(n, 2)) - (q - 1) / 2 * log(n)
}

blocks <- function(file) {
  edges <- as.matrix(read.csv(file)) + 1
  adjacency <- matrix(0, max(edges), max(edges))
  adjacency[rbind(edges, edges[, 2:1])] <- 1
  fit <- function() {
    model <- BM_bernoulli("SBM_sym", adjacency, verbosity = 0, plotting = "", ncores = 1)
    model$estimate()
    model
  }
  timed("blockmodels", fit, function(model) {
    icl(adjacency, max.col(model$memberships[[which.max(model$ICL)]]$Z, "first"))
  })
}

covariate <- function(file) {
  pairs <- read.csv(file)
  ends <- cbind(pairs$Source, pairs$Target) + 1
  square <- function(values) {
    upper <- matrix(0, max(ends), max(ends))
    upper[ends] <- values
    upper + t(upper)
  }
  fit <- function() {
    model <- BM_bernoulli_covariates("SBM_sym", square(pairs$Weight), list(square(pairs$Distance)),
      verbosity = 0, plotting = "", ncores = 1)
    model$estimate()
    model
  }
  timed("blockmodels", fit, function(model) model$model_parameters[[which.max(model$ICL)]]$beta[1])
}

works <- list(
  constant = function(...) giraf("NC.mrf", log, ...),
  sample = function(...) giraf("exact.mrf", like_pairs, ...),
  gibbs = function(...) chain("mcmcPottsNoData", ...),
  clusters = function(...) chain("swNoData", ...),
  segment = segment,
  regression = regression,
  items = items,
  network = network,
  covariate = covariate,
  blocks = blocks
)
do.call(works[[arguments[1]]], as.list(arguments[-1]))
