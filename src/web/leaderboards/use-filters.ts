import { computed } from "vue";
import { useRoute, useRouter } from "vue-router";

export const FILTERS = ["team", "verified", "reported", "ownScore"] as const;
export type Filter = (typeof FILTERS)[number];

/** A board's filters live in the address, so that Back, a reload and another level keep them. */
export function useFilters(defaults: () => Partial<Record<Filter, boolean>>) {
  const route = useRoute();
  const router = useRouter();
  const isOn = (name: Filter) =>
    name in route.query ? route.query[name] === "true" : Boolean(defaults()[name]);
  const filters = computed(
    () => Object.fromEntries(FILTERS.map((name) => [name, isOn(name)])) as Record<Filter, boolean>,
  );
  function setFilter(name: Filter, on: boolean): void {
    const value = on === Boolean(defaults()[name]) ? undefined : String(on);
    void router.replace({ query: { ...route.query, [name]: value } });
  }
  return { filters, setFilter };
}
