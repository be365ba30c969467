rows <- read.csv(commandArgs(trailingOnly = TRUE))
fit <- lm(y ~ x1 + factor(group), rows)
summary(fit)
max(cooks.distance(fit))
