// Finds the browser features that scripts use. Types tell `array.with` from any other `with`.
import { dirname, relative } from "node:path";
import { proxyCreateProgram } from "@volar/typescript/lib/node/proxyCreateProgram.js";
import { createParsedCommandLine, createVueLanguagePlugin } from "@vue/language-core";
import ts from "typescript";
import { dataOn } from "./support.js";

/** @param {string} config a tsconfig's path */
function programOf(config) {
  const { vueOptions } = createParsedCommandLine(ts, ts.sys, config);
  const vueFiles = { extension: "vue", isMixedContent: true, scriptKind: ts.ScriptKind.Deferred };
  const source = ts.readJsonConfigFile(config, ts.sys.readFile);
  const { fileNames: rootNames, options } = ts.parseJsonSourceFileConfigFileContent(
    source,
    ts.sys,
    dirname(config),
    { allowNonTsExtensions: true },
    config,
    undefined,
    [vueFiles],
  );
  const create = proxyCreateProgram(ts, ts.createProgram, () => [
    createVueLanguagePlugin(ts, options, vueOptions, (id) => id),
  ]);
  return create({ rootNames, options, host: ts.createCompilerHost(options) });
}

/** @param {string[]} features */
const firstKnown = (features) => features.find((feature) => dataOn(feature)?.__compat);

/** @param {string} name */
const globalFeature = (name) =>
  firstKnown([`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`]);

/**
 * @param {string} owner such as `Array`, `ArrayConstructor` or `Intl.Locale`
 * @param {string} member
 */
function memberFeature(owner, member) {
  const name = owner
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray");
  return firstKnown([
    `api.${name}.${member}`,
    `api.${name}.${member}_static`,
    `javascript.builtins.${name}.${member}`,
    `javascript.builtins.${owner}.${member}`,
    `javascript.builtins.Intl.${name}.${member}`,
    ...(/^Window|GlobalScope$/.test(name) ? [`api.${member}`] : []),
  ]);
}

/**
 * @param {ts.Type} type
 * @returns {string[]} its name and those of all that it extends
 */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  return [type.symbol?.name ?? [], (type.getBaseTypes() ?? []).flatMap(namesOf)].flat();
}

/**
 * What a project's own code uses, its Vue templates included. A use with `?.` has its own fallback.
 * @param {string} config a tsconfig's path
 * @returns {import("./support.js").Use[]}
 */
export function usesInSource(config) {
  const program = programOf(config);
  const checker = program.getTypeChecker();

  /** @param {ts.Identifier} node */
  function featureOf(node) {
    const { parent, text } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    const whole = isMember ? parent : node;
    const next = /** @type {ts.CallExpression} */ (whole.parent);
    if (next.questionDotToken && next.expression === whole) return undefined;
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    const builtIn = declarations.find((one) =>
      program.isSourceFileDefaultLibrary(one.getSourceFile()),
    );
    if (!builtIn) return undefined;
    if (!isMember) return globalFeature(text);
    const owners = [
      ...namesOf(checker.getNonNullableType(checker.getTypeAtLocation(parent.expression))),
      ...(ts.isInterfaceDeclaration(builtIn.parent) ? [builtIn.parent.name.text] : []),
      ...(ts.isIdentifier(parent.expression) ? [parent.expression.text] : []),
    ];
    return owners.map((owner) => memberFeature(owner, text)).find(Boolean);
  }

  /** @type {import("./support.js").Use[]} */
  const uses = [];
  for (const file of program.getSourceFiles()) {
    if (file.isDeclarationFile || program.isSourceFileFromExternalLibrary(file)) continue;
    /** @param {ts.Node} node */
    const visit = (node) => {
      if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
      const feature = ts.isIdentifier(node) && featureOf(node);
      if (feature) uses.push({ feature, where: relative(".", file.fileName) });
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return uses;
}

/**
 * What can be told from built code, which has no types but includes the libraries.
 * @param {string} code
 * @param {string} where
 * @returns {import("./support.js").Use[]}
 */
export function usesInBundle(code, where) {
  const calls = [...code.matchAll(/(?<![\w.$])([A-Z]\w{2,})\.(\w+)\(/g)];
  const features = calls.map(([, owner = "", member = ""]) => memberFeature(owner, member));
  // The build can lower other syntax, but not this.
  if (/\(\?<[=!]/.test(code)) features.push("javascript.regular_expressions.lookbehind_assertion");
  return features.flatMap((feature) => (feature ? [{ feature, where }] : []));
}
