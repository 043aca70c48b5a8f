declare module "*.brush";
