"""The results file, worked out with statsmodels, scipy and pandas. Counts become repeated rows."""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from methods.regression.combinations import CONDITIONS, MODELS, dummies_of
from scipy import linalg, stats
from statsmodels.stats import diagnostic, stattools

BY_ROW = ("fitted", "residuals", "leverage", "studentized", "cook")


def expected(case):
    rows, dropped, excluded = _select(case)
    by = case.fields.get("by")
    if isinstance(case.fields.get("exclude"), dict):
        parts = [part for _, part in rows.groupby(by)] if by else [rows]
        excluded = sorted({row for part in parts for row in Fit(case, part).outliers()})
        rows = rows.drop(excluded)

    def figures(fit, level=None):
        def names(numbers):
            own = [row for row in numbers if level is None or case.frame.k[row] == level]
            return [case.frame.who[row] if "label" in case.data else row for row in own]

        return fit.figures() | {"dropped": names(dropped), "excluded": names(excluded)}

    pooled = Fit(case, rows)
    found = figures(pooled)
    if by:
        groups = {level: Fit(case, part) for level, part in rows.groupby(by)}
        found["groups"] = {level: figures(fit, level) for level, fit in groups.items()}
        found["between"] = _between(Fit(case, rows, on_means=False))
        if not pooled.on_means:
            found["tests"]["chow"] = pooled.chow()
    return found


def _select(case):
    frame, fields = case.frame, case.fields
    needs = ["y", *MODELS[case.formula].variables]
    needs += [fields[key] for key in ("by", "weights", "order") if key in fields]
    needs += ["c"] * ("cluster" in fields.get("se", ""))
    if "where" in fields:
        frame = frame[CONDITIONS[fields["where"]](frame) & frame.u.notna()]
    named = fields.get("exclude", [])
    excluded = frame.index[frame.who.isin(named) | frame.index.isin(named)].tolist()
    frame = frame.drop(excluded)
    frame = frame[frame.w != 0] if "weights" in fields else frame.assign(w=1.0)
    rows = frame.dropna(subset=needs)
    dropped = frame.index.difference(rows.index).tolist()
    return rows.loc[rows.index.repeat(rows.n if "frequency" in case.data else 1)], dropped, excluded


class Fit:
    """A constraint is met by fitting in the null space of its equations."""

    def __init__(self, case, rows, on_means=True):
        self.case, self.fields, self.model = case, case.fields, MODELS[case.formula]
        self.rows = rows.sort_values("t") if "order" in case.fields else rows
        self.levels = [v for v in case.frame.g.dropna().unique() if v in set(rows.g)]
        self.response = case.formula.split(" ~")[0]
        self.y = {"y": np.array, "log(y)": np.log, "sqrt(y)": np.sqrt}[self.response](
            self.rows.y.to_numpy()
        )
        self.w, self.design = self.rows.w.to_numpy(), self._design(self.rows)
        self.on_means = on_means and case.fields.get("on_means", False)
        self.own_y, self.cells = self.y, [self.rows[v].to_numpy() for v in self.model.variables]
        if self.on_means:
            self.y = _cell_means(self.y, self.w, self.cells)
        self.regressors = self.design.drop(columns="intercept", errors="ignore")
        self.x = self.design.to_numpy()
        self.start, self.basis = np.zeros(self.x.shape[1]), np.eye(self.x.shape[1])
        if "constrain" in self.fields:
            weights, values = self._equations(self.fields["constrain"])
            self.start, self.basis = linalg.pinv(weights) @ values, linalg.null_space(weights)
            self.basis[np.abs(self.basis) < 1e-14] = 0
        self.splits = self.model.has_intercept and "constrain" not in self.fields
        self.free, self.target = self.x @ self.basis, self.y - self.x @ self.start
        self.wls = sm.WLS(self.target, self.free, self.w).fit(method="qr")
        self.beta = self.start + self.basis @ self.wls.params
        root = np.sqrt(self.w)
        self.white = sm.OLS(self.target * root, self.free * root[:, None]).fit()

    def outliers(self):
        if self.on_means:
            return Fit(self.case, self.rows, on_means=False).outliers()
        ((rule, limit),) = self.fields["exclude"].items()
        if rule != "ellipse":
            return self.rows.index[np.abs(self._by_unit()[rule]) > limit]
        points = np.column_stack([self.regressors, self.y])
        points -= np.average(points, axis=0, weights=self.w)
        inverse = np.linalg.inv(np.cov(points.T, aweights=self.w, bias=True))
        distances = np.einsum("ij,jk,ik->i", points, inverse, points)
        return self.rows.index[distances > stats.chi2.ppf(limit, points.shape[1])]

    def figures(self):
        found = self._moments() | self._broken_line()
        if self.on_means:
            blank = dict.fromkeys(("se", "t", "p", "low", "high"))
            pairs = zip(self.design, self.beta, strict=True)
            found["coefficients"] = {term: blank | {"estimate": b} for term, b in pairs}
            found["tests"] = {name: {"statistic": None, "p": None} for name in self.fields["test"]}
            values = self._design(pd.DataFrame(self.fields["predict"])).to_numpy() @ self.beta
            found["predictions"] = [{"value": v, "low": None, "new_low": None} for v in values]
            return found | dict.fromkeys(("f", "f_p", "sigma"))
        by_row = self._by_unit().sort_index(kind="stable").groupby(level=0).first()
        found |= {name: by_row[name].tolist() for name in BY_ROW}
        found |= self._likelihood() | self._inference()
        found["tests"] |= self._checks()
        if "order" in self.fields:
            e, last = self.white.resid, self.wls.resid[-1]
            found["rho"] = rho = np.nansum(e * self._lagged()) / (e @ e)
            found["forecasts"] = [
                {"value": p["value"] + rho**h * last, "low": None}
                for h, p in enumerate(found["predictions"], 1)
            ]
        return found

    def _design(self, rows):
        columns = self.model.columns(rows, dummies_of(rows, self.levels) if "g" in rows else {})
        constant = {"intercept": np.ones(len(rows))} if self.model.has_intercept else {}
        return pd.DataFrame(constant | {name: v.to_numpy() for name, v in columns.items()})

    def _equations(self, texts):
        parsed = [self.case.equations[text] for text in texts]
        weights = [[terms.get(name, 0) for name in self.design] for terms, _ in parsed]
        return np.array(weights, float), np.array([value for _, value in parsed], float)

    def _mean(self, values):
        return np.average(values, weights=self.w)

    def _cov(self, a, b):
        return self._mean((a - self._mean(a)) * (b - self._mean(b)))

    def _moments(self):
        y, mean, cov, residual = self.y, self._mean, self._cov, self._mean(self.wls.resid**2)
        found = {"n": len(y), "df_residual": self.wls.df_resid, "sum_y": self.w @ y}
        found |= {"mean_y": mean(y), "mean_yy": mean(y * y), "var_y": cov(y, y)}
        found |= {"var_residual": residual, "r2": 1 - residual / cov(y, y)}
        found["r2_uncentred"] = 1 - residual / mean(y * y)
        found["intercept"] = self.beta[0] * self.model.has_intercept
        x = self.x @ self.beta
        found["var_explained"] = cov(x, x) if self.splits else None
        if self.regressors.shape[1] == 1:
            x = self.x[:, -1]
            found |= {"slope": self.beta[-1], "sum_x": self.w @ x, "mean_x": mean(x)}
            found |= {"mean_xx": mean(x * x), "mean_xy": mean(x * y)}
            found |= {"var_x": cov(x, x), "cov": cov(x, y)}
        return found | {"r": cov(x, y) / np.sqrt(cov(x, x) * cov(y, y))}

    def _broken_line(self):
        if len(self.model.variables) > 1:
            return {"eta2": None, "means": None}
        means = _cell_means(self.y, self.w, self.cells)
        x = self.x[:, -1] if self.regressors.shape[1] == 1 else self.cells[0]
        order = self.levels if self.model.variables == "g" else sorted(set(x))
        listed = [{"x": v, "n": int((x == v).sum()), "mean": means[x == v][0]} for v in order]
        return {"means": listed, "eta2": self._cov(means, means) / self._cov(self.y, self.y)}

    def _by_unit(self):
        influence, df = self.white.get_influence(), self.wls.df_resid
        own = influence.resid_studentized_internal
        columns = (
            self.x @ self.beta,
            self.wls.resid,
            influence.hat_matrix_diag,
            own * np.sqrt((df - 1) / (df - own**2)),
            influence.cooks_distance[0],
        )
        return pd.DataFrame(dict(zip(BY_ROW, columns, strict=True)), index=self.rows.index)

    def _likelihood(self):
        """R counts σ² among the parameters; statsmodels does not."""
        wls, n, k = self.wls, len(self.y), self.free.shape[1] + 1
        total = self._cov(self.y, self.y) * self.w.sum()
        found = {"sigma2": wls.scale, "sigma": np.sqrt(wls.scale), "log_likelihood": wls.llf}
        found |= {"aic": 2 * k - 2 * wls.llf, "bic": np.log(n) * k - 2 * wls.llf}
        return found | {"r2_adjusted": 1 - wls.scale * (n - 1) / total}

    def _robust(self, columns):
        """The fit to these weighted columns, with the errors that the case asks for."""
        se, y = self.fields.get("se"), self.white.model.endog
        fit = sm.OLS(y, columns).fit()
        if se is None:
            return fit
        if isinstance(se, str):
            return fit.get_robustcov_results(se.upper(), use_t=True)
        if "cluster" in se:
            return fit.get_robustcov_results("cluster", groups=self.rows.c.factorize()[0])
        options = {"maxlags": se["newey_west"], "use_correction": False}
        fit = fit.get_robustcov_results("HAC", **options)
        whole = sm.OLS(self._without_gaps(y, 0), self._without_gaps(columns, 0)).fit()
        fit.cov_params_default = whole.get_robustcov_results("HAC", **options).cov_params()
        return fit

    def _without_gaps(self, values, filler):
        """With a row for every period, if most rows are one step apart."""
        steps = np.diff(self.rows.t)
        usual = np.sort(steps)[(len(steps) - 1) // 2]
        if (steps == usual).mean() < 0.5:
            return values
        periods = np.append(0, np.cumsum(np.maximum(np.round(steps / usual), 1))).astype(int)
        whole = np.full((periods[-1] + 1, *values.shape[1:]), float(filler))
        whole[periods] = values
        return whole

    def _lagged(self):
        """Each residual's predecessor, or NaN."""
        e = self._without_gaps(self.white.resid, np.nan)
        return np.append(np.nan, e[:-1])[~np.isnan(e)]

    def _added(self, columns):
        """The test that these further columns are not needed."""
        base = self.white.model.exog
        fit = self._robust(np.column_stack([base, columns * np.sqrt(self.w)[:, None]]))
        test = fit.f_test(np.eye(len(fit.params))[base.shape[1] :])
        return _test(float(test.fvalue), float(test.pvalue)) | {"df": [test.df_num, test.df_denom]}

    def chow(self):
        others = sorted(set(self.rows.k))[1:]
        return self._added(
            np.hstack([self.free * (self.rows[["k"]] == k).to_numpy() for k in others])
        )

    def _inference(self):
        robust, alpha = self._robust(self.white.model.exog), 1 - self.fields.get("level", 0.95)

        def combination(weights):
            direction, fixed = weights @ self.basis, weights @ self.start
            if not direction.any():
                return {"estimate": fixed} | dict.fromkeys(("se", "t", "p", "low", "high", "vif"))
            test = robust.t_test((direction[None], [-fixed]))
            figures = (test.effect, test.sd, test.tvalue, test.pvalue)
            estimate, se, t, p = (np.ravel(figure)[0] for figure in figures)
            reach = stats.t.ppf(1 - alpha / 2, test.df_denom) * se
            estimate += fixed
            found = {"estimate": estimate, "se": se, "t": t, "p": p}
            return found | {"low": estimate - reach, "high": estimate + reach, "df": test.df_denom}

        def wald(weights, values):
            test = robust.f_test((weights @ self.basis, values - weights @ self.start))
            df = [test.df_num, test.df_denom]
            return {"statistic": float(test.fvalue), "p": float(test.pvalue), "df": df}

        units = np.eye(len(self.beta))
        coefficients = {
            term: {"vif": self._vif(term)} | combination(unit)
            for term, unit in zip(self.design, units, strict=True)
        }
        for entry in coefficients.values():
            entry.pop("df", None)
        points = self._design(pd.DataFrame(self.fields["predict"])).to_numpy()
        overall = wald(units[1:], 0) if self.splits else {}
        return {
            "coefficients": coefficients,
            "f": overall.get("statistic"),
            "f_p": overall.get("p"),
            "tests": {k: wald(*self._equations(v)) for k, v in self.fields["test"].items()},
            "predictions": [
                self._prediction(at, combination(x), alpha)
                for at, x in zip(self.fields["predict"], points, strict=True)
            ],
        }

    def _vif(self, term):
        if term == "intercept":
            return None
        others = np.column_stack([np.ones(len(self.y)), self.regressors.drop(columns=term)])
        return 1 / (1 - sm.WLS(self.regressors[term].to_numpy(), others, self.w).fit().rsquared)

    def _prediction(self, at, mean, alpha):
        value = mean["estimate"]
        if mean["se"] is None:
            return {"value": value}
        reach = stats.t.ppf(1 - alpha / 2, mean["df"]) * np.sqrt(mean["se"] ** 2 + self.wls.scale)
        inside = [self.rows[v].min() <= at[v] <= self.rows[v].max() for v in at if v != "g"]
        found = {"value": value, "low": mean["low"], "high": mean["high"]}
        found |= {"new_low": value - reach, "new_high": value + reach}
        found["extrapolated"] = not all(inside)
        return found | ({"median": np.exp(value)} if self.response == "log(y)" else {})

    def _checks(self):
        e, ssr, df = self.white.resid, self.wls.ssr, self.wls.df_resid
        found = {"jarque_bera": _test(*stattools.jarque_bera(e)[:2])}
        varying = self.free[:, np.ptp(self.free, axis=0) > 1e-12]
        spread = linalg.orth(varying - varying.mean(axis=0), rcond=1e-10)
        if spread.size:
            figures = diagnostic.het_breuschpagan(e, sm.add_constant(spread))
            found["breusch_pagan"] = _test(*figures[:2])
        fitted = self.x @ self.beta / self.y.mean() - self.splits
        wider = linalg.orth(np.column_stack([self.free, fitted**2, fitted**3]), rcond=1e-12)
        bent = sm.WLS(self.target, wider, self.w).fit()
        found["reset"] = _f(ssr, df, bent.ssr, bent.df_resid)
        if "constrain" in self.fields:
            found["constraint"] = self._added(self.x @ linalg.null_space(self.basis.T))
        if "order" in self.fields:
            found["durbin_watson"] = {"statistic": np.nansum((e - self._lagged()) ** 2) / ssr}
            # As lmtest has it: statsmodels would add a constant to a design without one.
            lagged = sm.OLS(
                e, np.column_stack([self.white.model.exog, np.nan_to_num(self._lagged())])
            ).fit()
            statistic = len(e) * (1 - lagged.ssr / ssr)
            found["breusch_godfrey"] = _test(statistic, stats.chi2.sf(statistic, 1))
        return found


def _test(statistic, p):
    return {"statistic": statistic, "p": p}


def _f(ssr, df, wider_ssr, wider_df):
    if df == wider_df:
        return _test(None, None)
    f = (ssr - wider_ssr) / (df - wider_df) / (wider_ssr / wider_df)
    return _test(f, stats.f.sf(f, df - wider_df, wider_df)) | {"df": [df - wider_df, wider_df]}


def _cell_means(y, w, cells):
    sums = pd.DataFrame({"wy": w * y, "w": w}).groupby(cells).transform("sum")
    return (sums.wy / sums.w).to_numpy()


def _between(fit):
    numeric = {name: v.to_numpy() for name, v in fit.regressors.items() if "g[" not in name}
    found, groups = {}, pd.get_dummies(fit.rows.k).to_numpy(float)
    for name, values in ({fit.response: fit.y} | numeric).items():
        anova, weight = sm.WLS(values, groups, fit.w).fit(), fit.w.sum()
        found[name] = {"ss_within": anova.ssr, "ss_between": anova.ess, "eta2": anova.rsquared}
        found[name] |= {"var_within": anova.ssr / weight, "var_between": anova.ess / weight}
        found[name] |= {"var_total": anova.centered_tss / weight}
        found[name] |= {"f": anova.fvalue, "p": anova.f_pvalue}
    return found
