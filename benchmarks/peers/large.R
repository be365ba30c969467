rows <- data.table::fread(commandArgs(trailingOnly = TRUE))
summary(lm(y ~ ., rows))
